# DATA holds the text after __END__.
DATA.read
__END__
