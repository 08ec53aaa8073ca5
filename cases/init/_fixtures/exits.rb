puts "library"
exit 7
