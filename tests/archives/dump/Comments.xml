<?xml version="1.0" encoding="utf-8"?>
<comments>
  <row Id="1" PostId="2" Text="Which *kind* of &lt;rice&gt;?" CreationDate="2020-03-01T10:30:00.000" UserId="5" />
  <row Id="2" PostId="9" Text="That worked." CreationDate="2020-03-01T13:00:00.000" UserId="4" />
</comments>
