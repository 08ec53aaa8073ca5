# A closure can yield to its method's block after that method has returned.
# rules: arguments.block-argument
def later = -> { yield 2 }
closure = later { |n| n * 21 }
GC.start
p closure.call
