# Top self calls itself main.
# rules: init.top-self
puts to_s
puts inspect
