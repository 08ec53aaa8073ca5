# Short expressions, each compiled once, that use the caller's variables.
price = 12
quantity = 3
total = 0
60_000.times { |row| total += eval("(price + #{row % 97}) * quantity - [#{row}, 40].min") }
puts total
