# The core's public methods with underscores at both ends can be called, and nothing else starts with two.
# rules: dispatch.no-helper-methods
# requires: Kernel#public_methods ENV
[Object.new, [], ENV].each do |object|
  p object.public_methods.select { |name| name.to_s.start_with?("__") }.sort
end
p [1, 2].__send__(:size)
