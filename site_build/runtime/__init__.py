"""The Python that the site sends to the browser."""
