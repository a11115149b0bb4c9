"""The plain functions that finish the site which MkDocs writes."""
