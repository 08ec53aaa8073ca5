puts "loading"

class Widget
  def from_file
  end
end
