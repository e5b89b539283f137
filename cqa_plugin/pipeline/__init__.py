"""From a host's save to a stored result: `marks` notes the change, `workers` pick it up, and `batches` analyses it."""
