"""A Q&A site that knows nothing of the plugin, with UUID keys and names of its own."""
