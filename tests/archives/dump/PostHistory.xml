<?xml version="1.0" encoding="utf-8"?>
<posthistory>
  <row Id="1" PostHistoryTypeId="2" PostId="2" Text="it is **glue**" />
  <row Id="2" PostHistoryTypeId="1" PostId="2" Text="rice help" />
  <row Id="3" PostHistoryTypeId="4" PostId="2" Text="Why is my rice sticky?" />
  <row Id="4" PostHistoryTypeId="5" PostId="2" Text="It clumps." />
</posthistory>
