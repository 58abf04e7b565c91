"""The viewer. All folding happens here, on the server; the scripts in `assets/` only draw what they are sent."""
