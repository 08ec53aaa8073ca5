# The memo of inject survives a collection in each, between two calls of the block.
# rules: gc.temporaries
class Source
  include Enumerable
  def each
    3.times do |n|
      GC.start
      yield n
    end
  end
end
p Source.new.inject([]) { |memo, n| memo + [n.to_s] }
