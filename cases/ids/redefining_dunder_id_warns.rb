# Redefining __id__ draws a warning.
# rules: ids.redefinition-warning
# requires: Warning
def Warning.warn(message, **)
  p message.include?("may cause serious problems")
end
class Item
  def __id__
    1
  end
end
puts "end"
