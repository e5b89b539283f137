"""A small Q&A forum that uses the plugin as any other site would."""
