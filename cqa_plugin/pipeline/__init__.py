"""From a host's save to a stored result: `marks`, `waking`, `working`, then `batches` and `sweep`."""
