"""Think Alike: give the answer that most others will give."""
