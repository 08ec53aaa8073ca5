# Nil and false are cached and replaced like any value.
# rules: dispatch.constant-cache
LIMIT = :top
class Box
  def self.read
    LIMIT
  end
end

p Box.read
Box.const_set(:LIMIT, nil)
p Box.read, Box.read
Box.send(:remove_const, :LIMIT)
Box.const_set(:LIMIT, false)
p Box.read, Box.read
