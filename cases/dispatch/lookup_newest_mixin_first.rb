# A later include or prepend comes before an earlier one.
# rules: dispatch.lookup-order
module A
end

module B
end

module C
end

module D
end

class Box
  include A
  include B
  prepend C
  prepend D
end

p Box.ancestors.first(5)
