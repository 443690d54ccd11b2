"""The sets: baked from content into lit meshes, and drawn from a cache while the camera rests."""
