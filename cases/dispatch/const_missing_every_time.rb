# A site calls the hook each time it runs.
# rules: dispatch.const-missing
class Box
  def self.const_missing(_)
    @count = (@count || 0) + 1
  end

  def self.read
    LIMIT
  end
end

p Box.read, Box.read, Box.read
