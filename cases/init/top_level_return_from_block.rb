# return inside a block at top level ends the main file.
# rules: init.top-level-return
[1, 2].each do |number|
  p number
  return
end
puts "never"
