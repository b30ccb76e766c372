"""The price list's earlier versions, as git has them."""
