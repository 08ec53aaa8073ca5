# An object that gives no Proc raises before the call.
# rules: arguments.block-argument
def run = puts("never")
liar = Object.new
def liar.to_proc = :symbol
[1, liar].each do |value|
  run(&value)
rescue TypeError => e
  p e.class
end
