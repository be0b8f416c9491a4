"""Steps as scenes, which matplotlib paints. No Qt."""
