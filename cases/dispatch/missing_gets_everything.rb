# The hook gets the name, positional and keyword arguments, and the block.
# rules: dispatch.method-missing
class Box
  def method_missing(name, *rest, key:, &block)
    [name, rest, key, block.call]
  end
end

p Box.new.absent(1, *[2, 3], key: 4) { 5 }
