# public and private at top level switch the visibility of later definitions.
# rules: init.top-level-helpers
public
def open_one; end
private
def closed_one; end
p 1.respond_to?(:open_one), 1.respond_to?(:closed_one)
