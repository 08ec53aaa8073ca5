# Break from a block in a body ends only the call that took the block.
# rules: class.body-jumps
class Box
  p [1, 2].each { |n| break n * 10 }
  puts "rest of body"
end
