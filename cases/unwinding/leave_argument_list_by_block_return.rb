# A return from a block that leaves an argument list skips the later arguments and the call.
# rules: unwinding.operands unwinding.return
# generator: leave.py
def run
  [1].each do
    puts(p(:first), [:operand, (
      return :returned if p(:second)
    )], p(:never))
  end
  :fell_through
ensure
  puts "method's ensure"
end
p run
