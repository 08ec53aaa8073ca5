# A setter's own result is dropped, and an index setter gets the value last.
# rules: arguments.evaluation-order
class Box
  def []=(*all)
    p all
    :dropped
  end
end
p(Box.new[1, *[2, 3]] = 4)
