from copygate.catalog import reading
from copygate.pages.readers import format_of
from copygate.lists.price_page import *
def read_price_list(*files):
    pages=[f for f in files if (fm:=format_of(f.path,{})) and not fm.is_data and fm.name!='text']
    if not pages: return reading.read_price_list(*files)
    return list_of(list(map(read_price_page,pages)))
