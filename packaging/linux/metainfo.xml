<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Glidery</name>
  <summary>$summary</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Draw a few cells or open a pattern with billions, and watch it run. Glidery chooses the fastest engine by
      itself, identifies what it finds, and reads RLE, macrocell, plaintext and Life 1.05 and 1.06 files.
    </p>
  </description>
  <launchable type="desktop-id">glidery.desktop</launchable>
  <provides>
    <binary>glidery</binary>
    $media_types
  </provides>
  <content_rating type="oars-1.1"/>
</component>
