<?xml version="1.0" encoding="utf-8"?>
<postlinks>
  <row Id="1" PostId="1" RelatedPostId="2" LinkTypeId="3" />
  <row Id="2" PostId="2" RelatedPostId="1" LinkTypeId="1" />
</postlinks>
