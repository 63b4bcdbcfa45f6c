  <mime-type type="$mime">
    <comment>$description</comment>
    <generic-icon name="glidery"/>
    <!-- Above the default weight of 50, at which an old image format also claims .rle. -->
    <glob pattern="*.$suffix" weight="60"/>
    <glob pattern="*.$suffix.gz" weight="60"/>
  </mime-type>
