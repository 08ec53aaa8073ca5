# A site follows each of hundreds of redefinitions.
# rules: dispatch.call-cache
class Box
end

box = Box.new
p((1..300).all? { |n| Box.define_method(:size) { n }; box.size == n })
