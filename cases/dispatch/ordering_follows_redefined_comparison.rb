# Sorting and the search for extremes use a redefined Integer#<=>.
# rules: dispatch.ordering
numbers = [1, 3, 2]
Integer.define_method(:<=>) { |other| other - self }
p numbers.max, numbers.min, numbers.sort
p numbers.sort_by { |number| number }
p numbers.max_by { |number| number }
