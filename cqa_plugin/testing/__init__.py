"""The suite that every adapter must pass: write a `driver.Driver`, and name it in a `suite.AdapterSuite`."""
