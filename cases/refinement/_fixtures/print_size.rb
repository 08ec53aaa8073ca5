p Box.new.size
