<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-omkast">
    <comment>Omkast game</comment>
    <comment xml:lang="sv">Spelfil för Omkast</comment>
    <comment xml:lang="nb">Spillfil for Omkast</comment>
    <sub-class-of type="application/json"/>
    <icon name="omkast"/>
    <glob pattern="*.omkast"/>
  </mime-type>
</mime-info>
