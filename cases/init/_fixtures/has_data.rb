puts "library"
__END__
library data
