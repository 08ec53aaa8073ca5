# A site stays right through more classes than any cache holds.
# rules: dispatch.receiver-class
items = (0...12).map { |n| Class.new { define_method(:size) { n } }.new }
2.times { p items.map { |item| item.size } }
