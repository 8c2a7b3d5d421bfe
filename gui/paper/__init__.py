"""What any printout is made of: pages, ruled tables, the preview, printing and saving."""
