# An empty body of any kind yields nil.
# rules: class.body-value
a = class Box
end

b = module Tool
end

c = class << Box
end

p a, b, c
