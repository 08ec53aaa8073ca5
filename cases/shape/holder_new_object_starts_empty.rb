# A new String never inherits the variables of a collected one.
# rules: shape.other-holders
50.times { String.new.instance_variable_set(:@tag, 1) }
GC.start
p Array.new(100) { String.new }.all? { |text| text.instance_variables.empty? }
