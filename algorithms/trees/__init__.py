"""ID3, C4.5 and CART, as policies of one grower."""
