# An inherited method finds its variable at a different place in each subclass.
# rules: shape.site-cache
class Base
  def bump
    @count += 1
  end
end

class First < Base
  def initialize
    @count = 10
    @other = 0
  end
end

class Second < Base
  def initialize
    @other = 0
    @count = 20
  end
end

items = [First.new, Second.new]
2.times { p items.map { |item| item.bump } }
