using Patch
p Box.new.size
