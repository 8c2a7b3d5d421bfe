"""What any printout is made of: A4 pages, ruled tables, the preview, printing and saving."""
