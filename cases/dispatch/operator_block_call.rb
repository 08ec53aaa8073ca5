# Calling a block parameter honours a redefined Proc#call, and yield does not.
# rules: dispatch.operators
def run(&block)
  [block.call, yield]
end

2.times { p run { :block } }
class Proc
  def call
    :replaced
  end
end

p run { :block }
