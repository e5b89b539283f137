"""What an asker is told about a draft, from the analysis and from the site's own questions. No draft is stored."""
