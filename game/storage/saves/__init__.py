"""Games on disk: records, their folder, its index, and the background writer."""
