"""Whether an opening post or a reply is spam: by its words, and by each of its links."""
